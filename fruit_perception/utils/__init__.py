"""General helpers without domain logic."""
