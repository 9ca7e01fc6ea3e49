"""What is said about an export: its page, and its speed beside the source models."""
