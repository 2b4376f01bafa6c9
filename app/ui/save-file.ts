export function saveFile(file: File): void {
  const link = document.createElement('a')
  link.href = URL.createObjectURL(file)
  link.download = file.name
  link.click()
  // Safari reads the address only once the learner has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(link.href), 120_000)
}
