"""What the coach's routes are made of: their JSON, the lessons, and the threads that think."""
