"""Play between two PCs: the lobby, and the remote seat with its wording."""
