"""Pictures that the bot draws: card faces and the closing chart."""
