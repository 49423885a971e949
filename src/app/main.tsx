import './ui/base.css';
import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { App } from './shell/app.tsx';
import { keepOffline } from './shell/offline.ts';
import { setTheme, useTheme } from './shell/theme.ts';
import { useHasStarted } from './workspace/first-drawing.ts';
import { attempt } from './workspace/notices.ts';
import { startWorkspace } from './workspace/start.ts';

// Queries ask storage and workers: the network plays no part, and a second try gives the same answer.
const local = { networkMode: 'always', retry: false } as const;
const queryClient = new QueryClient({
  defaultOptions: { queries: { ...local, refetchOnWindowFocus: false }, mutations: local },
});

setTheme(useTheme.getState());
attempt(startWorkspace);
useHasStarted.subscribe(keepOffline);
createRoot(document.getElementById('root')!).render(
  <QueryClientProvider client={queryClient}>
    <App />
  </QueryClientProvider>,
);
