"""Messages, and wording them in a language. docs/languages.md has the whole picture."""
