// Reads a sound file's length, in seconds, without decoding it. For the lossy formats, decoders
// differ from this and from each other by the few hundredths of a second that encoders pad with.

const LITTLE_ENDIAN = true;
const OPUS_RATE = 48_000;
const MPEG1_RATES = [44_100, 48_000, 32_000];
const MPEG1_KILOBITS = [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320];
const MPEG2_KILOBITS = [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160];
const AAC_RATES = [
  96_000, 88_200, 64_000, 48_000, 44_100, 32_000, 24_000, 22_050, 16_000, 12_000, 11_025, 8000,
];

/** The bytes twice over: as numbers, and as text of one letter a byte in which to find tags. */
interface SoundFile {
  view: DataView;
  text: string;
}

export function readSoundDuration(bytes: Uint8Array): number {
  let seconds: number;
  try {
    const body = bytes.subarray(id3Length(bytes));
    seconds = readHeader({
      view: new DataView(body.buffer, body.byteOffset, body.byteLength),
      text: new TextDecoder('latin1').decode(body),
    });
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new Error('the sound is cut short', { cause: error });
  }
  if (Number.isFinite(seconds) && seconds > 0) return seconds;
  throw new Error('it is empty, or not a WAV, Ogg, MP3, AAC, M4A, FLAC or WebM sound');
}

function readHeader(file: SoundFile): number {
  const { text } = file;
  if (text.startsWith('RIFF') && text.startsWith('WAVE', 8)) return wavDuration(file);
  if (text.startsWith('OggS')) return oggDuration(file);
  if (text.startsWith('fLaC')) return file.view.getUint32(22) / flacRate(file, 0);
  if (text.startsWith('ftyp', 4)) return mp4Duration(file);
  if (text.startsWith('\x1aE\xdf\xa3')) return webmDuration(file);
  return framesDuration(file);
}

/** The length of the title and cover art that a tagger put in front. */
function id3Length(bytes: Uint8Array): number {
  if (String.fromCharCode(...bytes.subarray(0, 3)) !== 'ID3') return 0;
  return 10 + bytes.subarray(6, 10).reduce((size, sevenBits) => size * 128 + sevenBits, 0);
}

function wavDuration({ view, text }: SoundFile): number {
  let bytesPerSecond = 0;
  for (let at = 12; ;) {
    const size = view.getUint32(at + 4, LITTLE_ENDIAN);
    if (text.startsWith('fmt ', at)) bytesPerSecond = view.getUint32(at + 16, LITTLE_ENDIAN);
    // A recorder that streams cannot know the size, and writes the largest.
    if (text.startsWith('data', at)) return Math.min(size, text.length - at - 8) / bytesPerSecond;
    at += 8 + size + (size % 2);
  }
}

function oggDuration(file: SoundFile): number {
  const { view, text } = file;
  const samples = Number(view.getBigInt64(text.lastIndexOf('OggS\0') + 6, LITTLE_ENDIAN));
  const header = 27 + view.getUint8(26);
  if (text.startsWith('OpusHead', header)) {
    return (samples - view.getUint16(header + 10, LITTLE_ENDIAN)) / OPUS_RATE;
  }
  if (text.startsWith('FLAC', header + 1)) return samples / flacRate(file, header + 9);
  if (!text.startsWith('vorbis', header + 1)) return NaN;
  return samples / view.getUint32(header + 12, LITTLE_ENDIAN);
}

function flacRate({ view }: SoundFile, signatureAt: number): number {
  return view.getUint32(signatureAt + 18) >>> 12;
}

function mp4Duration({ view, text }: SoundFile): number {
  const header = text.indexOf('mvhd');
  if (header < 0) return NaN;
  return view.getUint8(header + 4) === 1
    ? Number(view.getBigUint64(header + 28)) / view.getUint32(header + 24)
    : view.getUint32(header + 20) / view.getUint32(header + 16);
}

/** Finds the Duration element, a float of 4 or 8 bytes, which encoders write in milliseconds. */
function webmDuration({ view }: SoundFile): number {
  for (let at = 0; ; at++) {
    const idAndSize = view.getUint32(at) >>> 8;
    if (idAndSize === 0x448984) return view.getFloat32(at + 3) / 1000;
    if (idAndSize === 0x448988) return view.getFloat64(at + 3) / 1000;
  }
}

/** MP3 and bare AAC have no header for the whole file, so this adds up their frames. */
function framesDuration({ view, text }: SoundFile): number {
  let seconds = 0;
  // Some taggers pad with zeros beyond the length that they declare.
  let at = Math.max(text.search(/[^\0]/), 0);
  while (at + 7 <= view.byteLength) {
    const frame = mp3Frame(view, at) ?? aacFrame(view, at);
    if (!frame) break;
    seconds += frame.seconds;
    at += frame.length;
  }
  return seconds;
}

interface Frame {
  seconds: number;
  length: number;
}

function mp3Frame(view: DataView, at: number): Frame | undefined {
  const header = view.getUint32(at);
  const isLayer3 = header >>> 21 === 0x7ff && ((header >> 17) & 3) === 1;
  // 3 is MPEG-1; 2 is MPEG-2, at half its rates; 0 is MPEG-2.5, at a quarter.
  const version = (header >> 19) & 3;
  const rate = MPEG1_RATES[(header >> 10) & 3]! / [4, NaN, 2, 1][version]!;
  const kilobits = (version === 3 ? MPEG1_KILOBITS : MPEG2_KILOBITS)[(header >> 12) & 15];
  if (!isLayer3 || !rate || !kilobits) return undefined;
  const samples = version === 3 ? 1152 : 576;
  const padding = (header >> 9) & 1;
  return {
    seconds: samples / rate,
    length: Math.floor((samples * kilobits * 125) / rate) + padding,
  };
}

function aacFrame(view: DataView, at: number): Frame | undefined {
  const rate = AAC_RATES[(view.getUint8(at + 2) >> 2) & 15];
  const length = (view.getUint32(at + 3) >> 13) & 0x1fff;
  const isAdts = (view.getUint16(at) & 0xfff6) === 0xfff0;
  return isAdts && rate && length ? { seconds: 1024 / rate, length } : undefined;
}
