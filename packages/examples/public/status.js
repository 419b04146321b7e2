// Says that an example is loading, or why it failed. It is not bundled with the example, so that it
// runs even when that does not arrive.
{
  const status = document.createElement('div');
  status.className = 'example-status';
  status.role = 'status';
  status.textContent = 'Loading…';
  document.documentElement.append(status);

  const fail = (reason) => {
    if (status.role === 'alert') return;
    const retry = document.createElement('button');
    retry.textContent = 'Try again';
    retry.onclick = () => location.reload();
    status.role = 'alert';
    status.replaceChildren(`This example stopped. ${reason?.message ?? reason}`, retry);
    document.documentElement.append(status);
  };
  const onError = ({ target, error }) => {
    if (target instanceof HTMLScriptElement) fail('Its code did not load.');
    else if (error) fail(error);
  };

  // Capturing, since a script's failure to load does not bubble.
  addEventListener('error', onError, true);
  addEventListener('unhandledrejection', ({ reason }) => fail(reason));
  addEventListener('examplestarted', () => status.role === 'alert' || status.remove());
}
