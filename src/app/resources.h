/* Where the templates, styles and samples lie among the program's resources. */
#pragma once

#define DS_RESOURCES "/io/github/dreadsheet/Dreadsheet"
#define DS_SHELL_UI DS_RESOURCES "/shell/"
