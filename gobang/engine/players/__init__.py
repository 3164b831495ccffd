"""Who plays with the search: the six levels, the Gomocup protocol, and other programs' engines."""
