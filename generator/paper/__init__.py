"""HTML to PDF and PNG. Only `printer` needs Pango."""
