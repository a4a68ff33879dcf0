"""`python -m bayesapp` is the `bayesapp` command."""

from bayesapp.cli import main

main()
