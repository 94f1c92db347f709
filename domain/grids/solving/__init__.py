"""What their generators and solvers share. No checker may use any of it."""
