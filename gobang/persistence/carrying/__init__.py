"""Carrying records between PCs: the .zip of an export, and adding one to the data folder."""
