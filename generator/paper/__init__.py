"""HTML to PDF and PNG. Only `typesetting` needs Pango."""
