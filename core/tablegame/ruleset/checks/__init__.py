"""What a ruleset must pass: the schema, and proofs that its loops end soon."""
