"""Tables, queries and migrations. A query takes a session and runs on a database thread."""
