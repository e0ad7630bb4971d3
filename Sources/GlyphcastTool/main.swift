import GlyphPlatform
import GlyphcastCommand

exit(Program.main())
