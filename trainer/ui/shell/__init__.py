"""What surrounds the tabs: the menus, their dialogs, and the notes that concern every page."""
