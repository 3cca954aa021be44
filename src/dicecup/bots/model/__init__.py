"""What `expert` and the coach believe about the cups, and the risk that they see in each call."""
