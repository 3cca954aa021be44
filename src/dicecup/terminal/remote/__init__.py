"""`dicecup join`: a seat at a web table, through its HTTP API and nothing else."""
