"""The cards and pictures that the client draws for itself."""
