## Names that are written in their own language

kit-english = English
kit-chinese = 中文

## Buttons and menus

kit-back = Back
kit-close = Close
kit-cancel = Cancel
kit-done = Done
kit-menu = Menu
kit-pause = Pause
kit-paused = Paused
kit-resume = Resume
kit-restart = Restart
kit-leave = Leave the game
kit-leave-table = Leave the table
kit-online = Online
kit-play = Play
kit-start = Start
kit-continue = Continue
kit-new-game = New game
kit-earlier-games = Earlier games
kit-not-allowed = That is switched off here.
kit-game-kept = Your game is kept under Earlier games, in the pause menu.
kit-again = Play again
kit-help = How to play
kit-hint = Hint
kit-undo = Undo
kit-redo = Redo
kit-less = Less
kit-more = More
kit-previous = Previous
kit-next = Next
kit-step-back = Step back
kit-step-on = Step forward
kit-playback = Play
kit-position = Position
kit-speed = Speed
kit-details = Details and tools
kit-sheet = Open the sheet fully
kit-replay = Replay
kit-export = Export
kit-open-game = Open a game file

## Settings

kit-settings = Settings
kit-language = Language
kit-text-size = Text size
kit-text-normal = Normal
kit-text-large = Large
kit-text-larger = Larger
kit-high-contrast = High contrast
kit-full-screen = Full screen
kit-volume = Sounds
kit-music = Music
kit-no-sound = No sound device was found, so the games are silent.
kit-reduced-motion = Reduced motion
kit-reduced-motion-note = Things fade, and do not slide or shake.
kit-none = None
kit-ms = { $count } ms
kit-number-hint = …
kit-number-wanted = Type a whole number from { $least } to { $most }. It is still { $value }.
kit-seconds = { $count } s
kit-key-space = Space
kit-key-right = Right { $key }
kit-key-or = { $first } or { $second }
kit-press-key = Press a key. Delete clears it, and Esc cancels.
kit-press-button = Press a gamepad button. Delete clears it, and Esc cancels.
kit-key-conflict = { $key } has two jobs, and will do only the first.
kit-reset-keys = Defaults

## Players

kit-you = You
kit-computer = Computer
kit-computer-level = Computer, level { $level }
kit-person = Two players
kit-player-one = Player one
kit-player-two = Player two
kit-opponent = Opponent
kit-level = Level
kit-winner = Winner: { $name }
kit-won = Won
kit-drawn = Drawn
kit-lost = Lost
kit-head-to-head = Head to head
kit-player-three = Player three
kit-player-four = Player four

## Results and records

kit-pair = { $first } · { $second }
kit-results = Result
kit-time = Time
kit-best = Best { $best }
kit-best-score = Best
kit-new-best = A new best!
kit-assisted = Assisted
kit-assisted-on = { $date } · assisted
kit-finished-games = Finished games
kit-games = { $count ->
    [one] { $count } game
   *[other] { $count } games
}
kit-no-games = Finished games will be kept here.
kit-reading = Reading…

## Files

kit-exported = Saved to { $file }
kit-cannot-save = Could not save { $file }: { $cause }.
kit-cannot-open = Could not open { $file }: { $cause }. The file is left as it is.
kit-cut-short = { $file } stops before its game ends, so it is not in the records. The file is left as it is.
kit-replay-stops-early = This file stops before its game ends.
kit-settings-kept = Could not read all of { $file }: { $cause }. It is left as it is, and changes to the settings will not be saved.
kit-bad-setting = These settings have values that cannot be used, so their defaults apply: { $keys }.
kit-bad-line = line { $line } is damaged
kit-newer = it is from a newer version of Teahouse
kit-not-a-game = it is not a game that this program plays
kit-io-missing = there is no such file
kit-io-denied = permission is denied
kit-io-full = the disk is full
kit-io-folder = it is a folder
kit-io-large = it is too large
kit-browser-full = The browser's storage is full, so your games are not being saved. You can go on playing.
kit-browser-blocked = This browser does not let Teahouse store anything, so your games will go with this tab.
kit-no-file-dialog = This desktop has no file dialog. Installing zenity gives it one.
kit-or-drop = { $sentence } You can also drop a file on the window.
kit-clipboard-empty = There is no text on the clipboard.
kit-assets-failed = Teahouse could not load its fonts, pictures or sounds. The log has the cause.
