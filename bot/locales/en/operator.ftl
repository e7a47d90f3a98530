## Direct messages to the owner of the bot's application

alert-backup = ⚠️ **Rams could not make its backup.** Play goes on, and it tries again every hour. Check the space and the permissions of the backup folder.
alert-writes = ⚠️ **Rams could not save to its database.** Moves are refused for as long as that lasts. Check that the disk has room, and that no other program is using the file.
alert-table = ⚠️ **Rams found a damaged table and closed it.** Its players get their markers back. Run `rams audit` to see whether anything else is damaged.
alert-footnote = The log has more. You get one message a day about this at most.
