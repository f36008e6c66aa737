"""A DM's files, read into checked models or into problems with file and line."""
