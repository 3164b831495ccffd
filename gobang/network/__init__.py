"""Play between two PCs (docs/network.md). Nothing here blocks: each object is polled by its owner.

The *leader* is the side that was called, and it puts the actions in order. The *follower* proposes its actions to the
leader.
"""
