"""HTML to PDF, in other processes: a job is printed in chunks on all cores, then bound."""
