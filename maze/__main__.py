"""`python -m maze`."""

import sys

from maze.cli import main

sys.exit(main())
