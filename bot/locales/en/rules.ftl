## House rules: a name, a label for each value, and one line of explanation.

house-rules-title = House rules · { $game }
button-more-rules = More rules ({ $page }/{ $pages })
button-done = Done
rule-on = On
rule-off = Off
preset-classic = Classic
preset-beginners = Beginners
preset-cutthroat = Cut-throat
preset-mushka = Мушка
preset-aces = Aces

rule-duty = Duty
rule-duty-follow = Follow
rule-duty-trump = Trump
rule-duty-beat = Beat
rule-duty-about = { $value ->
       *[follow] Follow suit if you can. If not, any card will do.
        [trump] If you can't follow suit, you must play a trump.
        [beat] Follow suit or trump, and beat the best card if you can.
    }
rule-open_swap = Open swap
rule-open_swap-about = Everybody sees the cards that are swapped.
rule-partial_swap = Partial swap
rule-partial_swap-about = Swap one to four cards, while the extra hand lasts.
rule-walkover = Walkover
rule-walkover-pot = The pot
rule-walkover-five = Five
rule-walkover-about = { $value ->
       *[pot] When all others fold, the last player takes the pot.
        [five] When all others fold, the last player takes only 5.
    }
rule-payout = A trick earns
rule-payout-one = One
rule-payout-fifth = A fifth
rule-payout-about = { $value ->
       *[one] One marker from the pot.
        [fifth] A fifth of the pot.
    }
rule-rams_recalls_folded = Rams recalls
rule-rams_recalls_folded-about = Players who folded must play against a rams bid.

rule-deck = Pack
rule-deck-about = Played with { $value } cards.
rule-start = Starting score
rule-start-about = Everybody has { $value } points to write off.
rule-party_call = The call
rule-party_call-manual = By hand
rule-party_call-auto = Automatic
rule-party_call-about = { $value ->
       *[manual] At zero you must call “Partiya!”; forgetting costs 5.
        [auto] No call is needed: a trick down to zero wins.
    }
rule-four_jacks = Four jacks
rule-four_jacks-about = Four jacks in one hand win on the spot.
rule-queen_of_spades = Queen of spades
rule-queen_of_spades-about = She binds her holder: 5 off with a trick, 10 on without one.
rule-aces = Aces
rule-aces-about = Aces bind, and count ♠︎ 5, ♣︎ 10, ♦︎ 15, ♥︎ 20: off with a trick, on without. The game starts at 100 unless you set a score.
rule-four_aces = Four aces
rule-four_aces-wins = Win
rule-four_aces-fifty = Fifty
rule-four_aces-about = { $value ->
       *[wins] With Aces on, all four win the game at once.
        [fifty] With Aces on, all four write off 50, and the others gain 5.
    }
rule-mushka = Mushka
rule-mushka-about = The ace of spades binds. Led, it can't be beaten and writes off 5 (10 as trump). No pairs of jacks.
rule-no_exchange_at_five = No exchange at five
rule-no_exchange_at_five-about = With 5 points or fewer, you play the cards that you were dealt.
rule-eldest_must_play = Eldest must play
rule-eldest_must_play-about = Whoever sits left of the dealer must play.
rule-no_third_pass = No third pass
rule-no_third_pass-about = Nobody may pass three deals running.
rule-no_pass_at_five = No pass at five
rule-no_pass_at_five-about = With 5 points or fewer, you may not pass.

## `/rams rules`. The short page must fit one phone screen.

button-details = Details
manual-house-rules = House rules here, which come before the above
manual-swedish =
    Take tricks to win markers. The dealer pays 5 into the pot, you get five cards, and a turned card sets trump. Then choose:
    - **Join**: each trick earns 1. Take none, and you pay 5.
    - **Fold**: sit this deal out, free.
    - **Swap**: take the unseen extra hand, and play it.
    - **Rams!**: promise all five tricks, to win the pot and 5 from each opponent, or pay as much.

    Follow suit if you can. The highest trump takes the trick, or else the highest card of the suit led. Aces are high.
manual-swedish-details =
    - Three to six play, with 32 cards; six use 36. You need 10 markers to be dealt in.
    - You speak from the dealer's left, and the first who is in leads. A trick's taker leads next.
    - Only one player can swap, and must then join or bid.
    - If all but one fold, that one takes the pot.
    - A rams bid ends the speaking: those yet to speak are in, and the bidder leads. You can bid only if you could pay. At the first lost trick the bidder doubles the pot and pays each opponent 5.
    - The pot carries over. What is left at closing is shared by the deals that each played.
manual-russian =
    Write your score down from { $start } to zero first. You get five cards, and a turned card sets trump. Then choose:
    - **Keep** your hand, or **Exchange** some cards: each trick writes off 1. Take none, and 5 is added.
    - **Pass**: sit this deal out. The dealer may not, but may take the turned card.

    Follow suit; if you can't, you must trump. The highest trump takes the trick, or else the highest card of the suit led. Aces are high.
    { $party_call ->
        [auto] The trick that brings you to zero wins the game.
       *[manual] When a trick brings you to zero, tap **Partiya!** before you play on, or 5 is added.
    }
manual-russian-details =
    - Two to five play, with 36 cards. You choose from the dealer's left, and the first who is in leads.
    - If all others pass, the dealer writes off 5.
    - Five cards of one suit write off 5 and end the deal. If they are trumps, everybody else gains 5.
    - The two jacks of one colour («мальцы») write off 5, with or without a trick.
    - The lowest score wins, without a call, if it is zero or less after a deal or if the deals run out.
    - The winner takes all the stakes.
manual-table = If your time runs out you fold or pass, or a computer moves for you. After two time-outs running a stand-in takes over, until you tap again. **My hand** always brings your cards back.
