"""The replay of a record, with a caption for each move, its key moments, and Find the move."""
