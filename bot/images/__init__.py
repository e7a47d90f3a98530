"""Pictures that the bot draws: card faces, the table where play rests, and the closing chart."""
