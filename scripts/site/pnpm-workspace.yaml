# This file keeps the site's packages and lockfile apart from those of the repository's workspace.
packages: []
