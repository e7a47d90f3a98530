## The Russian game: its name, screens, house rules, manual and reasons.

game-russian = Russian Rams

hand-out-russian = You passed
prompt-pick-russian = First tap the cards to trade ({ $stock } new ones left).
sat-out-russian = passed
choice-russian-keep = Each trick takes 1 off your score. Take none, and 5 is added.
choice-russian-exchange = Play, with new cards for those you mark.
choice-russian-pass = Sit this deal out, free.

preset-mushka = Mushka
preset-aces = Aces
presets-russian = Beginners is a short game. In Mushka and Aces, aces count extra.
rule-deck = Pack
rule-deck-about = Played with { $value } cards.
rule-start = Starting score
rule-start-about = Everybody starts at { $value }, and the first to 0 wins.
rule-party_call = Winning at zero
rule-party_call-brief = { $value ->
        [auto] Zero wins without a call
       *[manual] Zero wins with “Partiya!”
    }
rule-party_call-manual = With “Partiya!”
rule-party_call-auto = Automatic
rule-party_call-about = { $value ->
       *[manual] You must tap “Partiya!” (“Game!”). If you forget, 5 is added.
        [auto] The trick that brings you to zero wins at once.
    }
rule-four_jacks = Four jacks
rule-four_jacks-about = Four jacks in one hand win on the spot.
rule-queen_of_spades = Queen of spades
rule-queen_of_spades-about = Whoever holds her must keep her and play: −5 with a trick, +10 with none.
rule-aces = Aces
rule-aces-about = You must keep an ace, and play. It counts ♠︎ 5, ♣︎ 10, ♦︎ 15, ♥︎ 20: off with a trick, added with none. The usual start is 100.
rule-four_aces = Four aces
rule-four_aces-brief = { $value ->
        [fifty] Four aces write off fifty
       *[wins] Four aces win
    }
rule-four_aces-wins = Win
rule-four_aces-fifty = Fifty
rule-four_aces-about = { $value ->
       *[wins] All four aces win the game at once.
        [fifty] All four aces take 50 off your score, and add 5 to the others'.
    }
rule-mushka = Mushka
rule-mushka-about = Whoever holds the ace of spades must keep it and play. If you lead it, it wins the trick and takes 5 off your score (10 as trump). Pairs of jacks don't count.
rule-no_exchange_at_five = No exchange at five
rule-no_exchange_at_five-about = With 5 points or fewer, you play the cards that you were dealt.
rule-eldest_must_play = First player must play
rule-eldest_must_play-about = The player after the dealer may not pass.
rule-no_third_pass = No third pass
rule-no_third_pass-about = Nobody may pass three deals running.
rule-no_pass_at_five = No pass at five
rule-no_pass_at_five-about = With 5 points or fewer, you may not pass.
manual-russian =
    Follow the first suit; if you can't, you must trump.

    The first to get from { $start } points to zero wins. Choose:
    - **Keep** or **Exchange** cards: each trick takes 1 off. Take none, and 5 is added.
    - **Pass**: sit this deal out. The dealer may not, but may take the turned card.

    { $party_call ->
        [auto] The trick that brings you to zero wins the game.
       *[manual] At zero, tap **Partiya!** (“Game!”) at once, or 5 is added.
    }
manual-russian-details =
    - Two to five play, with { $deck } cards. You choose from the dealer's left, and the first who is in plays the first card.
    - If all others pass, the dealer's score drops by 5.
    - Five cards of one suit take 5 off your score, and end the deal. If they are trumps, 5 is added for everybody else.{ $mushka ->
        [on] { "" }
       *[off] { "\u000A" }- A pair of jacks, clubs with spades or hearts with diamonds, takes 5 off, with or without a trick.
    }
    - The lowest score wins, without a call, if it is zero or less after a deal or if the deals run out.
    - The winner takes all the stakes.

reason-dealer_alone = all others passed
reason-five_of_a_suit = five of a suit
reason-five_trumps = five trumps
reason-missed_call = missed call
reason-jack_pair = pair of jacks
announced-jack_pair-1 = { $name }: { $card } first of a pair of jacks!
announced-jack_pair-2 = { $name }: { $card } second of a pair of jacks, worth −5!
reason-four_jacks = four jacks
reason-queen_of_spades = queen of spades
reason-aces = aces
reason-four_aces = four aces
reason-mushka = mushka
refusal-stock_short = The stock has too few cards left for that exchange.
refusal-dealer_must_play = The dealer may not pass.
refusal-eldest_must_play = Whoever sits left of the dealer must play.
refusal-no_third_pass = You may not pass three deals running.
refusal-no_pass_at_five = With 5 points or fewer you may not pass.
refusal-no_exchange_at_five = With 5 points or fewer you may not change cards.

rules-clash-russian = Mushka and Aces can't be combined: each has its own use for the ace of spades. Switch the other off first.
