uint64 fruit_id
string reason  # such as "unripe"; docs/interfaces.md lists them
