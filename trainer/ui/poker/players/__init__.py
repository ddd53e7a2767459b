"""The Players page: imported hands, and what they say."""
