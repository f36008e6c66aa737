"""Skillsheet against its peers. Run it with `make benchmark`."""
