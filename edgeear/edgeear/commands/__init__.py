"""The subcommands. Each imports its library when it runs, so that `edgeear run` starts fast."""
