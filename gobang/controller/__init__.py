"""The controller: what the user is doing, and all wording, apart from how a front end shows it."""
