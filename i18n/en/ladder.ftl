ladder-title = Ladder · { $stars }/{ $all }
ladder-habit = Way of playing
ladder-locked = To get here, first win against: { $name }
star-win = Win
star-unaided = Win with no hint, undo or coach
star-second = Win with no help when the animal moves first
star-margin = Win by { $margin } points or more, with no help

## A story is two lines. A remark (hello, cheer, sulk, muse, beaten) must fit one line of a small phone.

animal-chick = Chick
animal-chick-home = A yard in the Red River delta
animal-chick-story =
    She hatched last week behind the haystack.
    Everything small and round looks like rice to her.
animal-chick-habit = She grabs any tiny capture, and never counts. Let her have one dân while you take a big heap.
animal-chick-hello = Peep! Are these for eating?
animal-chick-cheer = Peep peep! Mine!
animal-chick-sulk = Peep? Where did they go?
animal-chick-muse = Peck, peck, peck…
animal-chick-beaten = Peep! Again, again!

animal-duck = Duck
animal-duck-home = The Mekong delta
animal-duck-story =
    He follows the fruit boats from one canal to the next.
    He has never once taken the short way home.
animal-duck-habit = He loves a long turn, wherever it ends. Capture the dân that he scatters on the way.
animal-duck-hello = Quack! Let’s go round and round!
animal-duck-cheer = Look where the river took me!
animal-duck-sulk = Quack! I paddled right past it.
animal-duck-muse = Just one more time around…
animal-duck-beaten = Well, it was a lovely trip.

animal-pig = Pig
animal-pig-home = Đông Hồ, the village of pictures
animal-pig-story =
    She poses for New Year pictures, with swirls on her back.
    The artists pay her with extra dinners.
animal-pig-habit = She always takes the biggest heap. Leave her one as bait, and be ready to capture more in return.
animal-pig-hello = Oink. Is it lunchtime?
animal-pig-cheer = Mmm! And what’s for pudding?
animal-pig-sulk = Oink! That was my dinner!
animal-pig-muse = Which heap is the biggest?
animal-pig-beaten = I ate too fast again.

animal-toad = Toad
animal-toad-home = A pond in Ninh Bình
animal-toad-story =
    In an old tale, he grinds his teeth and the sky sends rain.
    Most days he would rather not get up.
animal-toad-habit = He moves as few dân as he can. That gives you time to prepare a big capture.
animal-toad-hello = I am in no hurry.
animal-toad-cheer = It hopped right into my mouth.
animal-toad-sulk = Hm. I may grind my teeth.
animal-toad-muse = I’ll just sit here.
animal-toad-beaten = Hm. It looks like rain.

animal-cat = Cat
animal-cat-home = Hội An, the town of lanterns
animal-cat-story =
    She walks the old roofs when the lanterns are lit.
    Small fish do not interest her.
animal-cat-habit = She hunts the quan, and lets the dân go. Capture the dân while she watches the big stones.
animal-cat-hello = What handsome big stones.
animal-cat-cheer = Purr. Got it!
animal-cat-sulk = I meant to let you have that.
animal-cat-muse = Here, quan, quan, quan…
animal-cat-beaten = I was not really trying.

animal-dog = Ridgeback
animal-dog-home = The island of Phú Quốc
animal-dog-story =
    This dog has a ridge of fur along his back.
    He guards the boats, and not one fish has gone missing.
animal-dog-habit = He guards his own row best. Look for captures in your row and in the quan pits.
animal-dog-hello = Woof! This side is mine.
animal-dog-cheer = Fetched it!
animal-dog-sulk = Grr. How did you get in?
animal-dog-muse = Nobody gets past me.
animal-dog-beaten = You win. Friends?

animal-buffalo = Buffalo
animal-buffalo-home = The rice terraces of Sa Pa
animal-buffalo-story =
    He has ploughed every terrace on the mountain.
    A full barn is his idea of happiness.
animal-buffalo-habit = He saves up one big heap. To capture it, make your last dân fall just before an empty pit next to the heap.
animal-buffalo-hello = Slow work fills the barn.
animal-buffalo-cheer = A good harvest.
animal-buffalo-sulk = Oh. That was a year’s rice.
animal-buffalo-muse = A little more on the heap.
animal-buffalo-beaten = There is always next season.

animal-crane = Sarus crane
animal-crane-home = The wetlands of Tràm Chim
animal-crane-story =
    She comes back each dry season to dance in the reeds.
    She never takes one step where three will do.
animal-crane-habit = She likes to capture several pits in one turn. Drop dân into the empty pits between full ones to stop her.
animal-crane-hello = Shall we dance?
animal-crane-cheer = Step, and step, and step!
animal-crane-sulk = Oh! You trod on my foot.
animal-crane-muse = Full, empty, full, empty…
animal-crane-beaten = You dance beautifully.

animal-douc = Douc
animal-douc-home = The forest of Sơn Trà
animal-douc-story =
    This monkey has red legs and an innocent face.
    The best figs are never where he points.
animal-douc-habit = He sets traps. When he leaves you an easy capture, first check what he could take after it.
animal-douc-hello = Help yourself. Really.
animal-douc-cheer = Hee hee! You fell for it.
animal-douc-sulk = That was not part of the plan.
animal-douc-muse = Oh dear, did I leave that there?
animal-douc-beaten = You saw through me!

animal-elephant = Elephant
animal-elephant-home = Buôn Đôn, in the Central Highlands
animal-elephant-story =
    She remembers every path to the river.
    When she has drunk, there is not much left.
animal-elephant-habit = She tries to empty your row, so that you must fill it with dân that you have won. Keep a few dân in your row, and move them slowly.
animal-elephant-hello = I never forget a move.
animal-elephant-cheer = One long drink.
animal-elephant-sulk = I will remember that.
animal-elephant-muse = Your row looks thirsty.
animal-elephant-beaten = I will remember this game.

animal-saola = Saola
animal-saola-home = The Trường Sơn mountains
animal-saola-story =
    Hardly anyone has ever seen her.
    She crosses the misty forest without bending a fern.
animal-saola-habit = She makes very few mistakes, but she does not see everything. Get a little ahead early, and make the game last.
animal-saola-hello = You found me. Few do.
animal-saola-cheer = Softly does it.
animal-saola-sulk = You walk quietly too.
animal-saola-muse = Listen to the mist.
animal-saola-beaten = Tell no one where I live.

animal-turtle = Turtle
animal-turtle-home = Hoàn Kiếm lake, Hà Nội
animal-turtle-story =
    He once took back a king’s magic sword.
    He has had six hundred years to think about this game.
animal-turtle-habit = He is the strongest player: once he sees a way to win, he never misses it. Move first. If you lose, press Review to see why.
animal-turtle-hello = Sit down, child. Take your time.
animal-turtle-cheer = I’ll have those back, thank you.
animal-turtle-sulk = Ah. Well spotted.
animal-turtle-muse = I have seen this before.
animal-turtle-beaten = The lake is yours, Master.
