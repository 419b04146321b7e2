/** Unpacks zlib or gzip data piece by piece. `sink` throws to stop it, once it has had too much. */
export async function inflate(
  packed: Uint8Array,
  sink: (piece: Uint8Array) => void,
): Promise<void> {
  // Like Tiled, go by the data and not by its label.
  const { readable, writable } = new DecompressionStream(packed[0] === 0x1f ? 'gzip' : 'deflate');
  const reader = readable.getReader();
  const writer = writable.getWriter();
  const feed = async (): Promise<void> => {
    // Small pieces, because a browser unpacks all of a piece before it hands any over.
    for (let at = 0; at < packed.length; at += 4096)
      await writer.write(packed.slice(at, at + 4096));
    await writer.close();
  };
  // The reader reports any failure.
  feed().catch(() => {});
  try {
    for (let part; !(part = await reader.read()).done;) sink(part.value);
  } finally {
    reader.cancel().catch(() => {});
  }
}
