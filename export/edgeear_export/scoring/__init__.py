"""Running stages over photos, and scoring their answers against labels."""
