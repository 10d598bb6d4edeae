const LONGEST_SIDE_PX = 640;
const JPEG_QUALITY = 0.85;

/** Draws a picture at no more than its own size or 640 px. Rejects a file that the browser cannot read as one. */
export async function drawPicture(file: Blob, canvas: HTMLCanvasElement): Promise<void> {
  const picture = await createImageBitmap(file);
  const ratio = Math.min(1, LONGEST_SIDE_PX / Math.max(picture.width, picture.height));
  canvas.width = Math.ceil(picture.width * ratio);
  canvas.height = Math.ceil(picture.height * ratio);
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser cannot draw pictures');
  // JPEG has no transparency, and would turn it black.
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  picture.close();
}

/** A phone's photograph is several megabytes, and says where it was taken. This is neither. */
export async function shrinkPicture(file: Blob): Promise<Blob> {
  const canvas = document.createElement('canvas');
  await drawPicture(file, canvas);
  const shrunk = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/jpeg', JPEG_QUALITY));
  if (!shrunk) throw new Error('The picture could not be saved');
  return shrunk;
}
