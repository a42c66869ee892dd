import sys

from kamicar_gui.app import main

sys.exit(main())
