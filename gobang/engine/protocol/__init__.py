"""The engine's side of the Gomocup protocol. The *manager* is the program that sends the commands."""
