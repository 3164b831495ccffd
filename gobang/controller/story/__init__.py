"""A record tells its story: a caption for each move, and the key moments."""
