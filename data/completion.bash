# Bash completion for dreadsheet-cli.
