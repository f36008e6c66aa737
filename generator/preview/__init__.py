"""The live preview: watching a folder, building it, and serving one edition on loopback."""
