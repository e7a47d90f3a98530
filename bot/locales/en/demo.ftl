## `rams demo`: the message that its channel opens on

demo-welcome = Type `{ $command }` below, choose it in the list and press the send arrow.
demo-others = The others then press **Sit down**, each in their own tab.
demo-night = `/rams night` calls a card night. Its tables are in threads: tap a thread's name to go there, and choose the channel at the top to come back.

## Discord's notices, below the name of whoever did it

demo-notice-thread = started a thread:
demo-notice-pin = pinned a message.

## The words of simcord's page. The English must be simcord's own, and none may hold " ` < or \.

simcord-private = Only you can see this
simcord-edited = (edited)
simcord-thinking = Thinking…
simcord-used = { $value } used
simcord-app = APP
simcord-webhook = WEBHOOK
simcord-earlier = Load earlier messages
simcord-newer = Newer messages
simcord-latest = New messages · jump to latest
simcord-empty = No messages in this channel.
simcord-write = Message { $value }
simcord-options = OPTIONS
simcord-options-matching = OPTIONS MATCHING { $value }
simcord-optional = +{ $value } optional
simcord-more-options = +{ $value } options
simcord-members = MEMBERS
simcord-roles = ROLES
simcord-channels = CHANNELS
simcord-true = True
simcord-false = False
simcord-no-match = No options match
simcord-required = This field is required.
simcord-invalid = Enter a valid value.
simcord-not-offered = Choose an available option.
simcord-out-of-range = Value is outside the allowed range.
simcord-select = Select an option
simcord-select-several = Select one or more options
simcord-search = Search options
simcord-apply = Apply
simcord-cancel = Cancel
simcord-submit = Submit
simcord-form-warning = This form will be submitted to { $value }. Do not share passwords or other sensitive information.
