"""The computer opponents: the six levels, the Even match, the Gomocup protocol, and other programs' engines."""
