# Changes the staged files where Debian differs from a plain installation.

set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
execute_process(COMMAND gzip -9n ${share}/man/man1/cuflame.1 COMMAND_ERROR_IS_FATAL ANY)
