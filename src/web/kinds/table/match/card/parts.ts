// What the pictures on cards are put together from. Each part is the left half of something, in rows from the top.
// b is the body, a an accent, m metal, e a glow and k ink; ? may be body or nothing, and * body or accent.
import type { CardFace } from '../../../../../kinds/table/contract.ts';

export type Subject = NonNullable<CardFace['subject']>;

const HEADS = [
  '....a... ....a... ....bbbb ....bebb ....bbbb .....bkk',
  '.......a ......aa .....mmm ....mmmm ....mkek .....mmm',
  '...b.... ...bb... ...babbb ....bkbb ....bbba .....bbb',
  '.......a ......aa .....aaa ...aaaaa .....kek .....kkk',
  '....e.e. ....eeee ....*mmm ....*kmm ....*mmm .....aaa',
  '..m..... ..mm.bbb ...mbbbb ....bbke ....bbbb ....bmkm',
  '........ .....aaa ....aaaa ...aaaaa ....mkmm .....mmm',
  '.....?.? .....b.b ....bbbb ...beebb ...bekbb ....bbba',
];
const TRUNKS = [
  '...aabbb ..aaab** ..bb.b*e ..bb.bbb ..mm.aaa',
  'm....bba m..bbbba mbbb.b*a a....b*b .....aaa',
  '...mmmmm ..mm*b*b .?mmb*be ..bb.b*b ..?..mmm',
  '....aaab ...aab*b ..aaab*e .aaambbb .aaa.b*b',
  '.e...bbb .m.bbb** .mbbb*aa .m..bbaa .m..?bbb',
  '.?..bbbb .bbbbb*a .bb*bbaa .mm.bbaa .m.m.bba',
];
const LEGS = [
  '.....bb. .....bb. ....mmm.',
  '....b*b* ...bb*b* ...aaaaa',
  '...bbb.? ...bb... ..aaa...',
  '..b.b.bb .b..b... .m..m...',
  '...mmmmm ..mkmkmk ...mmmmm',
];
const CRESTS = [
  '..........a ..........a .........bb ........beb .........ba',
  '.......m... ........m.. ........bbb ........ebb .........bb',
  '........aaa ......aa*a* .....aaa*a* .....aaa*a* .......aaaa',
  '.....mmmmmm ..........m .........bb ........bee ........bee',
  '........b.. ........bbb .......beeb .......bekb ........bba',
];
const WINGS = [
  'aa.......bb .aaaa...bbb .a*bbbbbb*m ..aa*b*bb*m ....a.a.bbm .........bb',
  '...aa....bb ..a**a..bbb .a***bbbb*e aa*a**a.b*b a..a..a.bbb .........bb',
  '.mmm.....mm ..m.....bbb bbbbbbbb*be .a*a*abb*bb ...ee..bbbb .........mm',
  '.aaa.....bb a*e*aa..b*b a****aaab*b .aaaaa..b*b ...a*aaabbb ...aaa...bb',
];
const TAILS = [
  '........a.a .......a..a',
  '.........ee ..........e',
  '........m.b .......mm.b',
  '.......bbbb ........?.?',
];
const ROOFS = [
  '..........e .........aa ........aaa .......aaaa ......aaaaa',
  '........... ......m.m.m ......mmmmm .......bbbb .......bbee',
  '..........m ........aaa .......aaea .......aaaa ......mmmmm',
];
const KEEPS = [
  '.a.....bbbb aaa....bebb mmm....bebb mem.m.mb*b* mmmmmmmbbbb',
  '.......b*bb m.m.m..bbbe mmmmm..b*be .bbb...bbbb .beb*b*b*b*',
  '...a...mmmm ..aaa..mebe .aaaaa.mebe ..bebbbmmmm ..bbb*b*b*b',
];
const GATES = [
  'b*bbbbbbbkk bbbebbebkkk b*bbbbbbkkk mmmmmmmmkkk',
  '.mmmmmmmmaa .m*memm*aee .mmmmmmmaee bbbbbbbbaee',
];
const RELICS = [
  '.....e ....me ....me ....me ....me ....me ....me .a..me .aaaa* .....b .....b ....a*',
  'mm...m mmmmmm mbb*ba mb*bba maaaae mbb*ba mb*bba .mbbba ..mbba ...mba ....mm',
  '..mmmm .m.... m..... m..... .m.... ..m.aa ...a** ..a*ee ..a*ee ...a** ....aa',
  'e....e a..e.a aa.a.a aaaaaa a*ea*e aaaaaa mmmmmm',
  'a..... aa..mm .ammmm ..mm*b .mmm*b .mkkek .mmmmk .m*mmk ..mmm.',
];
const BURSTS = [
  '.......a ..?....a ...a..ab ....aabb ....ab*e .?.abbee aabb*eee .?.abbee ....ab*e ....aabb ...a..ab ..?....a .......a',
  '.......b ...?..bb ......bb ..b..bba ..bb.baa .bbbb*aa .bb*aaae bb*aaaee bbaaaeee bb*aaeee .bb*aaee ..bbbaaa ....bbbb',
  '.....aaa ..?aa... ..a...bb .a..bb.. .a.b...e a..b..ee a..b.eek a..b..ee .a.b...e .a..bb.. ..a...bb ..?aa... .....aaa',
  '.e...... eee....m .e....mb .....mb* ....mbb* ...mb*be ..mbb*ee ...ab*be ....abb* ..?..ab* ......ab .......a',
];

/** For each subject, what to pick one of, from the top down. */
export const PARTS: Readonly<Record<Subject, readonly (readonly string[])[]>> = {
  creature: [HEADS, TRUNKS, LEGS],
  flyer: [CRESTS, WINGS, TAILS],
  tower: [ROOFS, KEEPS, GATES],
  relic: [RELICS],
  burst: [BURSTS],
};
