"""What people see. These modules build replies and never send them."""
