"""Commands. The `catalogue` names each, an activity binds its own to `Handler`s, and the `table` joins the two."""
